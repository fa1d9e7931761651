template: stack.yaml
kind: heat
name: okd-prod
modes:
  apply-routers.sh: '0755'
  tune-load-balancers.sh: '0755'
