# NOT RUN: this file is checked against Ray's schema only. It starts machines that cost money.
#
# A head on AWS, and up to 20 spot workers while there is work for them. From the project's top
# folder, with boto3 installed and AWS credentials set:
#
#   ray up --disable-usage-stats examples/aws-cluster.yaml
#   ray submit examples/aws-cluster.yaml run.py
#   ray down examples/aws-cluster.yaml
cluster_name: passglot
max_workers: 20
idle_timeout_minutes: 5

provider:
  type: aws
  region: us-west-2
  cache_stopped_nodes: false

auth:
  ssh_user: ubuntu

head_node_type: head
available_node_types:
  head:
    resources: {}
    node_config:
      InstanceType: m6i.2xlarge
      ImageId: &image UBUNTU_24_04_AMI # fill in your region's
      BlockDeviceMappings: &disk
        - {DeviceName: /dev/sda1, Ebs: {VolumeSize: 100, VolumeType: gp3}}
  worker:
    min_workers: 0
    max_workers: 20
    resources: {}
    node_config:
      InstanceType: m6i.8xlarge
      ImageId: *image
      BlockDeviceMappings: *disk
      InstanceMarketOptions: {MarketType: spot}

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

initialization_commands:
  - cloud-init status --wait || true
  - sudo apt-get update && sudo apt-get install -y docker.io python3-venv rsync
  - sudo usermod -aG docker $USER

setup_commands:
  - python3 -m venv ~/passglot-env
  # All nodes need the same Ray, however late they join.
  - ~/passglot-env/bin/pip install --quiet ~/passglot-source ray==2.61.0
  - grep -qs passglot-env ~/.bashrc || echo 'export PATH=~/passglot-env/bin:$PATH' >> ~/.bashrc
head_setup_commands:
  - ~/passglot-env/bin/pip install --quiet boto3

# Ray posts one usage report even when they are off, so that one goes to a closed port of the head.
head_start_ray_commands:
  - ray stop
  - >-
    ulimit -n 65536;
    RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9
    ray start --head --port=6379 --disable-usage-stats --object-store-memory=500000000
    --autoscaling-config=~/ray_bootstrap_config.yaml

worker_start_ray_commands:
  - ray stop
  - >-
    ulimit -n 65536;
    ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats --object-store-memory=500000000
