# From Terraform
c = {
  value = "from-tfvars"
}
