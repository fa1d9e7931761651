# A sample with made-up addresses. `stackc outputs openstack/dev --save` replaces it.
api_url: https://api.okd-dev.example.com:8443
api_public_ip: 192.0.2.110
api_private_ip: 10.0.0.10
router_public_ip: 192.0.2.120
master_names:
  - master-0.okd-dev.example.com
master_private_ips:
  - 10.0.0.10
master_public_ips:
  - 192.0.2.110
infra_names:
  - infra-0.okd-dev.example.com
infra_private_ips:
  - 10.0.0.20
infra_public_ips:
  - 192.0.2.120
app_names:
  - app-0.okd-dev.example.com
  - app-1.okd-dev.example.com
app_private_ips:
  - 10.0.0.30
  - 10.0.0.31
app_public_ips:
  - 192.0.2.130
  - 192.0.2.131
