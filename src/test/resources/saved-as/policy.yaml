# Volumes
- id: small
  for: OS::Cinder::Volume
  require: resource.properties.size < 10
  severity: warning
