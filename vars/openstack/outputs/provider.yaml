# A sample with made-up addresses. `stackc outputs openstack/provider --save` replaces it.
api_url: https://api.okd-provider.example.com:8443
api_public_ip: 198.51.100.40
api_private_ip: 198.51.100.40
router_public_ip: 198.51.100.40
master_names:
  - master-0.okd-provider.example.com
  - master-1.okd-provider.example.com
  - master-2.okd-provider.example.com
master_private_ips:
  - 198.51.100.10
  - 198.51.100.11
  - 198.51.100.12
master_public_ips:
  - 198.51.100.10
  - 198.51.100.11
  - 198.51.100.12
infra_names:
  - infra-0.okd-provider.example.com
  - infra-1.okd-provider.example.com
infra_private_ips:
  - 198.51.100.20
  - 198.51.100.21
infra_public_ips:
  - 198.51.100.20
  - 198.51.100.21
app_names:
  - app-0.okd-provider.example.com
  - app-1.okd-provider.example.com
app_private_ips:
  - 198.51.100.30
  - 198.51.100.31
app_public_ips:
  - 198.51.100.30
  - 198.51.100.31
lb_names:
  - lb-0.okd-provider.example.com
lb_private_ips:
  - 198.51.100.40
lb_public_ips:
  - 198.51.100.40
