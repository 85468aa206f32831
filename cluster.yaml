# A Ray cluster of your own machines. Fill in the values in capitals, then, from this folder:
#
#   ray up --disable-usage-stats cluster.yaml
#   ray submit cluster.yaml run.py
#
# docs/cluster.md says what the machines need.
cluster_name: passglot

provider:
  type: local
  head_ip: HEAD_IP
  worker_ips: [WORKER_IPS] # joined by commas, without the head

auth:
  ssh_user: SSH_USER
  ssh_private_key: SSH_KEY_FILE # Ray copies it to the head, so make one for this cluster alone

file_mounts:
  ~/passglot-source/pyproject.toml: pyproject.toml
  ~/passglot-source/README.md: README.md
  ~/passglot-source/LICENSE: LICENSE
  ~/passglot-source/runner: runner
  ~/passglot-source/languages: languages
  ~/passglot-source/translators: translators
  ~/passglot-source/images: images
  ~/passglot-source/examples/samples: examples/samples
rsync_exclude: [__pycache__]

setup_commands:
  - python3 -m venv ~/passglot-env
  # All nodes need the same Ray, however late they join.
  - ~/passglot-env/bin/pip install --quiet ~/passglot-source ray==2.61.0
  - grep -qs passglot-env ~/.bashrc || echo 'export PATH=~/passglot-env/bin:$PATH' >> ~/.bashrc

# Ray's default autoscaler starts one of these workers too few. Ray posts one usage report even
# when they are off, so that one goes to a closed port of the head itself.
head_start_ray_commands:
  - ray stop
  - >-
    RAY_enable_autoscaler_v2=0
    RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9
    ray start --head --port=6379 --disable-usage-stats --object-store-memory=500000000
    --autoscaling-config=~/ray_bootstrap_config.yaml

worker_start_ray_commands:
  - ray stop
  - ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats --object-store-memory=500000000
