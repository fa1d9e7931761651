# Group
f:
  value: from-group-vars
