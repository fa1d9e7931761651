template: stack.yaml
kind: heat
name: okd-kuryr
modes:
  apply-routers.sh: '0755'
  tune-load-balancers.sh: '0755'
