# A sample with made-up addresses. `stackc outputs openstack/prod --save` replaces it.
api_url: https://api.okd-prod.example.com:443
api_public_ip: 192.0.2.100
api_private_ip: 10.0.0.5
router_public_ip: 192.0.2.101
etcd_names:
  - etcd-0.okd-prod.example.com
  - etcd-1.okd-prod.example.com
  - etcd-2.okd-prod.example.com
etcd_private_ips:
  - 10.0.0.10
  - 10.0.0.11
  - 10.0.0.12
etcd_public_ips:
  - 192.0.2.110
  - 192.0.2.111
  - 192.0.2.112
master_names:
  - master-0.okd-prod.example.com
  - master-1.okd-prod.example.com
  - master-2.okd-prod.example.com
master_private_ips:
  - 10.0.0.20
  - 10.0.0.21
  - 10.0.0.22
master_public_ips:
  - 192.0.2.120
  - 192.0.2.121
  - 192.0.2.122
infra_names:
  - infra-0.okd-prod.example.com
  - infra-1.okd-prod.example.com
  - infra-2.okd-prod.example.com
infra_private_ips:
  - 10.0.0.30
  - 10.0.0.31
  - 10.0.0.32
infra_public_ips:
  - 192.0.2.130
  - 192.0.2.131
  - 192.0.2.132
app_names:
  - app-0.okd-prod.example.com
  - app-1.okd-prod.example.com
  - app-3.okd-prod.example.com
  - app-4.okd-prod.example.com
  - app-5.okd-prod.example.com
  - app-6.okd-prod.example.com
app_private_ips:
  - 10.0.0.40
  - 10.0.0.41
  - 10.0.0.42
  - 10.0.0.43
  - 10.0.0.44
  - 10.0.0.45
app_public_ips:
  - 192.0.2.140
  - 192.0.2.141
  - 192.0.2.142
  - 192.0.2.143
  - 192.0.2.144
  - 192.0.2.145
storage_names:
  - storage-0.okd-prod.example.com
  - storage-1.okd-prod.example.com
  - storage-2.okd-prod.example.com
storage_private_ips:
  - 10.0.0.50
  - 10.0.0.51
  - 10.0.0.52
storage_public_ips:
  - 192.0.2.150
  - 192.0.2.151
  - 192.0.2.152
