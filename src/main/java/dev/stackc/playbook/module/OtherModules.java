package dev.stackc.playbook.module;

import dev.stackc.playbook.rule.PlaybookEditedOutput;
import dev.stackc.playbook.state.HostFiles;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The modules that are passed over. */
final class OtherModules {
    private static final List<String> EDITORS = List.of(
            "lineinfile",
            "blockinfile",
            "replace",
            "ini_file",
            "xml",
            "yedit",
            "assemble",
            "patch",
            "get_url",
            "htpasswd",
            "known_hosts");

    private OtherModules() {}

    static Value passOver(String module, ModuleRun call) {
        String name = module.substring(module.lastIndexOf('.') + 1);
        ModuleArguments arguments = readArguments(module, call);
        if (name.equals("debug") && arguments != null && call.doubt == null) {
            return arguments.names().contains("var") || arguments.names().contains("verbosity")
                    ? call.unknownResult()
                    : Dict.of("msg", Objects.requireNonNullElse(arguments.known("msg"), Str.of("Hello world!")));
        }
        if (name.equals("setup") || name.equals("getent") || name.equals("ec2_metadata") || name.endsWith("_facts")) {
            gather(name, call);
        } else if (EDITORS.contains(name) && arguments != null) {
            Value path = arguments.known("path", "dest", "destfile", "file");
            path = path != null ? path : arguments.known(name.equals("yedit") ? "src" : "name");
            if (path instanceof Str text) {
                edit(call, call.path(text.text(), call.task.span()));
            }
        }
        call.host.files().forgetRemovals();
        return call.unknownResult();
    }

    /** An undefined variable fails the task in Ansible too. Null where the arguments as a whole are unknown. */
    static @Nullable ModuleArguments readArguments(String module, ModuleRun call) {
        try {
            ModuleArguments arguments = call.arguments(module, "_raw_params");
            arguments.readAll();
            return arguments;
        } catch (Fault fault) {

            if (call.run.unknowns().causeOf(fault) == null && call.doubt == null) {
                throw fault;
            }
            return null;
        }
    }

    /** By custom a module {@code NAME_facts} sets variables that start with its name, or with {@code ansible_}. */
    private static void gather(String name, ModuleRun call) {
        String start = switch (name) {
            case "setup", "gather_facts" -> "ansible_";
            case "package_facts" -> "packages";
            case "service_facts" -> "services";
            default -> name.startsWith("os_") ? "openstack_" : name.replaceFirst("_facts$", "");
        };
        try {
            for (HostState host : call.receivers()) {
                Modules.gatherFacts(host, call.task.describe());
                host.gathered().putIfAbsent(start, Unknowns.nameless(call.task.describe()));
            }
        } catch (Undefined.Used unknownDelegate) {
            call.run
                    .inventory()
                    .hostNames()
                    .forEach(each -> Modules.gatherFacts(call.run.state(each, call.task.span()), call.task.describe()));
        }
    }

    /** The output stays as it was written, and whoever reads the file from now on reads an unknown. */
    static void edit(ModuleRun call, Path path) {
        String output = call.outputName(path);
        if (call.run.outputs().containsKey(output) && call.run.wanted().wants(output)) {
            call.run.warn(Diagnostic.of(
                    PlaybookEditedOutput.RULE,
                    call.task.span(),
                    call.task.describe() + " changes a file that the play wrote; the output stays as it was written"));
        }
        call.host
                .files()
                .put(
                        path,
                        HostFiles.Item.unknown(
                                Unknowns.nameless("what " + call.task.describe() + " leaves in its file is not known")),
                        call.isOnController());
    }
}
