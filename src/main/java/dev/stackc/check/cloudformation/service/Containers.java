package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import java.util.Set;

/** ECS: a service against its task, and a task's ports. */
final class Containers {
    private Containers() {}

    static void service(ServiceFindings found) {
        Term service = found.properties();
        Resource task = Terms.target(service.get("TaskDefinition"), "AWS::ECS::TaskDefinition");
        if (task == null) {
            return;
        }
        String mode =
                Terms.lacks(task.properties(), "NetworkMode") ? "bridge" : Terms.text(task.properties(), "NetworkMode");
        if ("awsvpc".equals(mode)
                && Terms.lacks(service, "NetworkConfiguration")
                && Terms.lacks(service, "DeploymentController")) {
            found.needs("\"NetworkConfiguration\", since its task's NetworkMode is awsvpc");
        }
        if (mode == null || mode.equals("awsvpc")) {
            return;
        }
        Term launch = service.get("LaunchType");
        Set<String> compatible = Terms.texts(Terms.at(task.properties(), "RequiresCompatibilities/*"));
        if (launch != null
                && "FARGATE".equals(launch.text())
                && compatible != null
                && !compatible.contains("FARGATE")) {
            found.mismatch(
                    launch,
                    "the task " + Wording.quote(task.name())
                            + " cannot run on Fargate: it lacks FARGATE under RequiresCompatibilities");
        }
        for (Term balancer : Terms.at(service, "LoadBalancers/*")) {
            healthCheck(balancer, task.properties(), found);
        }
    }

    private static void healthCheck(Term balancer, Term task, ServiceFindings found) {
        Resource group = Terms.target(balancer.get("TargetGroupArn"), "AWS::ElasticLoadBalancingV2::TargetGroup");
        Term checked = group == null ? null : group.properties().get("HealthCheckPort");
        Set<String> fixed = Terms.texts(Terms.at(task, "ContainerDefinitions/*/PortMappings/*/HostPort"));
        String name = Terms.text(balancer, "ContainerName");
        String port = Terms.text(balancer, "ContainerPort");
        if (checked == null
                || Terms.whole(checked) == null
                || fixed == null
                || fixed.contains(Terms.text(checked))
                || name == null
                || port == null) {
            return;
        }
        for (Term container : Terms.at(task, "ContainerDefinitions/*")) {
            for (Term ports : Terms.at(container, "PortMappings/*")) {
                if (name.equals(Terms.text(container, "Name"))
                        && port.equals(Terms.text(ports, "ContainerPort"))
                        && "0".equals(Terms.text(ports, "HostPort"))) {
                    found.mismatch(
                            checked,
                            "\"HealthCheckPort\" must be traffic-port, since the container " + Wording.quote(name)
                                    + " gets a host port of ECS's choice");
                }
            }
        }
    }

    static void hostPorts(ServiceFindings found) {
        if (!"awsvpc".equals(Terms.text(found.properties(), "NetworkMode"))) {
            return;
        }
        for (Term ports : Terms.at(found.properties(), "ContainerDefinitions/*/PortMappings/*")) {
            Term host = ports.get("HostPort");
            String port = Terms.text(host);
            String container = Terms.text(ports, "ContainerPort");
            if (host != null && port != null && container != null && !port.equals(container) && !port.equals("0")) {
                found.wrong(host, "\"HostPort\" must equal \"ContainerPort\", since NetworkMode is awsvpc");
            }
        }
    }
}
