package dev.stackc.project;

import dev.stackc.document.ScalarNode;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code inputs:}: values of a cloud as a variable. {@code from} and {@code file} may be templates.
 *
 * @param from the name of the target, the stack or the parameter
 * @param file where {@code outputs --save} keeps the values for offline commands
 */
public record Input(
        ScalarNode name,
        Source source,
        ScalarNode from,
        @Nullable ScalarNode file) {

    /** What holds the values. */
    public enum Source {
        /** A target of this project. */
        TARGET("from"),
        /** A live stack in the same account and region, whoever made it. */
        STACK("stack"),
        /** A parameter of AWS Systems Manager, or all those below a path. */
        SSM("ssm");

        private final String key;

        Source(String key) {
            this.key = key;
        }

        public String key() {
            return key;
        }
    }
}
