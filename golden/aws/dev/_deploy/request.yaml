template: stack.yaml
kind: cloudformation
name: okd-dev
region: us-east-1
tags:
  clusterid: okd-dev
modes:
  apply-routers.sh: '0755'
  provision.sh: '0755'
