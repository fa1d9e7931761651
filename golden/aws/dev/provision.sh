#!/bin/bash
# Installs OKD on the machines that lack it. A message is deleted only after a run that began once it was read.
set -euo pipefail

home=${OKD_HOME:-/var/lib/okd}
config=${OKD_CONFIG:-/etc/okd}
export AWS_DEFAULT_REGION=us-east-1
export PATH=$PATH:$home/ansible/bin:/usr/local/bin
export PYTHONPATH=$home/ansible/lib:$home/boto
export HOME=${HOME:-/root}
export EC2_INI_PATH=$config/ec2.ini
export BOTO_USE_ENDPOINT_HEURISTICS=True
export ANSIBLE_CONFIG=$home/openshift-ansible/ansible.cfg
export ANSIBLE_LOG_PATH=$home/ansible.log

exec 9>"$home/lock"
flock 9

queue=$(aws sqs get-queue-url --queue-name okd-dev-scaling --query QueueUrl --output text)

# Whatever is still held at the end goes back on the queue for the next run.
held=()
release() {
  for receipt in ${held[@]+"${held[@]}"}; do
    aws sqs change-message-visibility --queue-url "$queue" --receipt-handle "$receipt" --visibility-timeout 0 || true
  done
}
trap release EXIT

# A message that is no launch asks for the whole installer.
reinstall=false
while true; do
  batch=$(aws sqs receive-message --queue-url "$queue" --max-number-of-messages 10 --visibility-timeout 14400 \
    --wait-time-seconds "${OKD_POLL_SECONDS:-20}" --output text \
    --query "Messages[].[ReceiptHandle, contains(Body, 'aws.autoscaling')]")
  [[ -n $batch && $batch != None ]] || break
  while read -r receipt is_launch; do
    held+=("$receipt")
    [[ $is_launch == True ]] || reinstall=true
  done <<<"$batch"
done
if [[ -z ${held[*]-} ]]; then
  echo "no node has been launched"
  exit
fi

fetch() {
  (umask 077 && aws ssm get-parameter --name "$1" --with-decryption --query Parameter.Value --output text >"$home/$2")
}
fetch /okd/okd-dev/ssh-key ssh-key
fetch /okd/okd-dev/facts facts.yml

# The lock is closed for Ansible, whose SSH connections outlive it.
play() {
  ansible-playbook --inventory "$config/inventory" --extra-vars "@$home/facts.yml" "$@" 9>&-
}

# Each line of this list is "SINCE GROUP HOST", where SINCE is the time of the machine's install, or "new".
machines=$home/machines

# Fills the inventory's groups. The names of those for new masters and other new nodes begin with $1 and $2.
enlist() {
  awk -v master="${1-}" -v node="${2-}" \
    '{print "[" ($1 != "new" ? "" : $2 == "master" ? master : node) $2 "_hosts]\n" $3}' \
    "$machines" >"$config/inventory/members"
}

# Listed once, so that a machine launched from now on waits for the next run.
for group in master infra app; do
  ansible --inventory "$config/ec2.py" --list-hosts "tag_host_type_$group" | sed "1d; s/^ */new $group /"
done >"$machines"
enlist
play "$config/wait.yml"

# The machines remember their install, since a provisioner may be replaced. The oldest master leads: it holds the CAs.
marker=/var/lib/okd-installed
while read -r _ group host; do
  since=$(ssh -n -- "$host" date --reference "$marker" +%s%N '2>/dev/null || echo new')
  echo "$since $group $host"
done <"$machines" | sort --stable --key 1,1 >"$machines.sorted"
mv "$machines.sorted" "$machines"
read -r since _ master < <(grep ' master ' "$machines")

# deploy_cluster.yml restarts every node, so new machines join a running cluster by scaleup.yml.
playbooks=$home/openshift-ansible/playbooks
enlist new_ new_
if [[ $since == new ]]; then
  reinstall=true
elif grep -q '^new master ' "$machines"; then
  play "$playbooks/openshift-master/scaleup.yml"
  enlist joining_
  play "$playbooks/openshift-etcd/scaleup.yml"
elif grep -q '^new ' "$machines"; then
  play "$playbooks/openshift-node/scaleup.yml"
fi
enlist
if $reinstall; then
  play "$playbooks/prerequisites.yml"
  play "$playbooks/deploy_cluster.yml"
fi
while read -r since _ host; do
  [[ $since != new ]] || ssh -n -- "$host" sudo touch "$marker"
done <"$machines"
"$config/apply-routers.sh" "$master"

for receipt in "${held[@]}"; do
  aws sqs delete-message --queue-url "$queue" --receipt-handle "$receipt"
done
held=()
