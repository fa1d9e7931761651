template: stack.yaml
kind: cloudformation
name: okd-prod
region: us-east-1
tags:
  clusterid: okd-prod
parameters:
  CertificateBody: stackc-stand-in-61b8eda63c1e
  CertificateChain: stackc-stand-in-4573f1601347
  CertificateKey: stackc-stand-in-edfe0e5dd769
modes:
  apply-routers.sh: '0755'
  provision.sh: '0755'
