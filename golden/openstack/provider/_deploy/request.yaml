template: stack.yaml
kind: heat
name: okd-provider
modes:
  apply-routers.sh: '0755'
