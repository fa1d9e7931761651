package dev.stackc.scaffold;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.project.Project;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Fault;
import dev.stackc.source.Resources;
import dev.stackc.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A small project for one cloud, with golden files, so that it passes {@code check} at once. */
public final class SampleProject {
    public static final List<String> CLOUDS = List.of("openstack", "aws");

    private SampleProject() {}

    /** Returns the paths written. */
    public static List<String> write(Path folder, String cloud, Options options) {
        Map<String, String> files = new TreeMap<>();
        for (String path :
                List.of(Project.FILE_NAME, "templates/stack.yaml.j2", "vars/defaults.yaml", "vars/prod.yaml")) {
            files.put(path, resource(cloud + "/" + path));
        }
        files.computeIfPresent(
                Project.FILE_NAME,
                (path, text) -> ProjectUpgrade.text(SourceFile.of(path, text), ProjectUpgrade.nameFor(folder)));
        files.put("templates/user-data.j2", resource("common/templates/user-data.j2"));
        List<String> written = new ArrayList<>(NewFiles.write(folder, files, List.of("golden/web")));
        Compiler compiler = Compiler.open(folder, options);
        GoldenFolder golden = GoldenFolder.of(compiler);
        compiler.compileAll(compiler.project().targets(), Request.STAND_INS, compilation -> {
            if (compilation.failed()) {
                throw new Fault(compilation.diagnostics());
            }
            golden.update(compilation).forEach(file -> written.add(file.name()));
        });
        return written;
    }

    private static String resource(String name) {
        return Resources.text(SampleProject.class, name);
    }
}
