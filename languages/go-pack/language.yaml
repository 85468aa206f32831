extends: go
borrows: [go]
host:
  needs: [go, /usr/share/gocode/src/github.com/stretchr/testify]
  install: apt install golang-go golang-github-stretchr-testify-dev
  prefix: go env GOROOT
