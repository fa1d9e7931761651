# Three zones, DNS records, a certificate of our own for the API, and the registry in S3.

ssh_from: [203.0.113.0/24]  # replace with the addresses that you work from
api_port: 443
wait_for_ssh: true

master_count: 3
infra_count: 3
app_count: 6
app_options: {instance_type: m5.2xlarge, volume_size: 100}
app_labels: {tier: production}

hosted_zone_id: Z0123456789EXAMPLE  # replace with the zone of base_domain
registry_bucket: true
iam_certificate:
  certificate_file: private/okd-prod/api.crt
  key_file: private/okd-prod/api.key
  chain_file: private/okd-prod/api-chain.crt
