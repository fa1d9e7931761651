template: stack.yaml
kind: heat
name: okd-dev
modes:
  apply-routers.sh: '0755'
