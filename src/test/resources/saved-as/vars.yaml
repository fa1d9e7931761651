# From YAML
a:
  value: from-yaml
