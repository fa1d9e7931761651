/** Values as the bytes that Python's libraries write: JSON, YAML, Base64, digests and Ansible Vault. */
@Internal
@NullMarked
package dev.stackc.filter.encoding;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
