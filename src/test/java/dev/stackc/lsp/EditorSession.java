package dev.stackc.lsp;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small project, and an editor on it. */
abstract class EditorSession {
    static final String HEAD = "heat_template_version: 2016-10-14\nresources:\n  data:\n";
    static final String STACK = HEAD + "    type: OS::Cinder::Volume\n    properties:\n      size: {{ volume_size }}\n";

    @TempDir
    Path root;

    Folder folder;
    Editor editor;

    @BeforeEach
    void start() throws Exception {
        folder = new Folder(root)
                .with("stackc.yaml", """
                        filters: [filters.j2]
                        stacks:
                          app:
                            vars: [vars.yaml]
                            environments: {dev: [], test: [], prod: [prod.yaml]}
                            files: {stack.yaml: stack.j2, notes.txt: notes.j2}
                            secrets: {token: {env: TOKEN}}
                        """)
                .with("filters.j2", "{% macro shout(text) %}{{ text | upper }}{% endmacro %}\n")
                .with("vars.yaml", "volume_size: 10\nnetwork:\n  cidr: 10.0.0.0/24\n  dns: [{host: a}]\n")
                .with("prod.yaml", "volume_size: 100\n")
                .with("stack.j2", STACK)
                .with("notes.j2", "{% if false %}\n{{ volume_size }}\n{% endif %}\n")
                .with("password", "opensesame\n");
        editor = new Editor(root, Map.of("TOKEN", "real-token", "ANSIBLE_VAULT_PASSWORD_FILE", "password"));
    }

    @AfterEach
    void stop() {
        editor.close();
    }
}
