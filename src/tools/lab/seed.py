"""Fills a fresh Keystone and Neutron, and writes env, env-appcred and clouds.yaml.

Started by ./cloud inside the state folder:
seed.py KEYSTONE_URL HEAT_URL NEUTRON_URL MOTO_URL PASSWORD LAB_FOLDER BOTO3_PYTHON
"""
import json
import os
import shlex
import sys
import urllib.request

import yaml

keystone, heat, neutron, moto, password, lab, python = sys.argv[1:]
REGION = "RegionOne"


def call(method, path, body=None, token=None, server=keystone):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["X-Auth-Token"] = token
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(server + path, data, headers, method=method)
    with urllib.request.urlopen(request, timeout=60) as reply:
        return reply.headers, json.loads(reply.read() or "{}")


def login(name):
    """Every account is scoped to the project of the same name."""
    named = {"name": name, "domain": {"id": "default"}}
    identity = {"methods": ["password"], "password": {"user": {**named, "password": password}}}
    headers, _ = call("POST", "/auth/tokens", {"auth": {"identity": identity, "scope": {"project": named}}})
    return headers["X-Subject-Token"]


admin = login("admin")


def make(kind, server=keystone, **fields):
    return call("POST", f"/{kind}s", {kind: fields}, admin, server)[1][kind]["id"]


make("role", name="heat_stack_user")
roles = {role["name"]: role["id"] for role in call("GET", "/roles", token=admin)[1]["roles"]}


def account(name, role):
    project = make("project", name=name, domain_id="default")
    user = make("user", name=name, domain_id="default", password=password)
    call("PUT", f"/projects/{project}/users/{user}/roles/{roles[role]}", token=admin)
    return user


account("heat", "admin")
demo = account("demo", "member")
domain = make("domain", name="heat")
owner = make("user", name="heat_domain_admin", domain_id=domain, password=password)
call("PUT", f"/domains/{domain}/users/{owner}/roles/{roles['admin']}", token=admin)

for name, kind, url in (("heat", "orchestration", heat + "/v1/%(tenant_id)s"), ("neutron", "network", neutron)):
    service = make("service", name=name, type=kind)
    for interface in ("public", "internal", "admin"):
        make("endpoint", service_id=service, interface=interface, region_id=REGION, url=url)

for name, cidr, trait in (("public", "192.0.2.0/24", "router:external"), ("datacentre", "198.51.100.0/24", "shared")):
    flat = {"provider:network_type": "flat", "provider:physical_network": name}
    network = make("network", neutron + "/v2.0", name=name, **flat, **{trait: True})
    make("subnet", neutron + "/v2.0", name=name + "-v4", network_id=network, cidr=cidr, ip_version=4)

common = {"region_name": REGION, "interface": "public", "identity_api_version": 3}
demo_token = login("demo")


def by_password(name):
    return {**common, "auth_type": "password", "auth": {
        "auth_url": keystone, "username": name, "password": password, "project_name": name,
        "user_domain_name": "Default", "project_domain_name": "Default"}}


def by_credential(name, unrestricted):
    body = {"application_credential": {"name": name, "unrestricted": unrestricted}}
    made = call("POST", f"/users/{demo}/application_credentials", body, demo_token)[1]["application_credential"]
    return {**common, "auth_type": "v3applicationcredential", "auth": {
        "auth_url": keystone, "application_credential_id": made["id"],
        "application_credential_secret": made["secret"]}}


clouds = {
    "lab": by_password("demo"),
    "lab-admin": by_password("admin"),
    "lab-appcred": by_credential("unrestricted", True),
    "lab-appcred-restricted": by_credential("restricted", False),
}
with open("clouds.yaml", "w") as out:
    yaml.safe_dump({"clouds": clouds}, out)


def os_variables(cloud):
    flat = {**cloud, **cloud["auth"]}
    return {"OS_" + key.upper(): value for key, value in flat.items() if key != "auth"}


shared = {
    "OS_CLIENT_CONFIG_FILE": os.path.abspath("clouds.yaml"),
    "AWS_ENDPOINT_URL": moto,
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_REGION": "us-east-1",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "LAB_HEAT_URL": heat,
    "LAB_NO_SERVICES": os.path.join(lab, "no-services.yaml"),
    "LAB_NO_COMPUTE": os.path.join(lab, "no-compute.yaml"),
    "LAB_PYTHON": python,
}
for file, cloud in (("env-appcred", "lab-appcred"), ("env", "lab")):
    with open(file, "w") as out:
        out.write("# Drop settings that point at any other cloud.\n")
        out.write("unset $(env | sed -nE 's/^((OS|AWS)_[A-Za-z0-9_]*)=.*/\\1/p') LAB_HEAT_URL\n")
        for key, value in {**os_variables(clouds[cloud]), **shared}.items():
            out.write(f"export {key}={shlex.quote(str(value))}\n")
