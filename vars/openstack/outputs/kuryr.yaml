# A sample with made-up addresses. `stackc outputs openstack/kuryr --save` replaces it.
api_url: https://api.okd-kuryr.example.com:8443
api_public_ip: 192.0.2.100
api_private_ip: 172.30.0.1
router_public_ip: 192.0.2.101
master_names:
  - master-0.okd-kuryr.example.com
master_private_ips:
  - 10.0.0.10
master_public_ips:
  - 192.0.2.110
infra_names:
  - infra-0.okd-kuryr.example.com
infra_private_ips:
  - 10.0.0.20
infra_public_ips:
  - 192.0.2.120
app_names:
  - app-0.okd-kuryr.example.com
  - app-1.okd-kuryr.example.com
app_private_ips:
  - 10.0.0.30
  - 10.0.0.31
app_public_ips:
  - 192.0.2.130
  - 192.0.2.131
gateway_id: aaaaaaaa-0000-4000-8000-000000000001
node_subnet_id: aaaaaaaa-0000-4000-8000-000000000002
pod_subnet_id: aaaaaaaa-0000-4000-8000-000000000003
service_subnet_id: aaaaaaaa-0000-4000-8000-000000000004
pod_security_group_id: aaaaaaaa-0000-4000-8000-000000000005
external_network_id: aaaaaaaa-0000-4000-8000-000000000006
project_id: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
