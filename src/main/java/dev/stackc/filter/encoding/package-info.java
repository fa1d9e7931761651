/** Values as the bytes that Python's libraries write: JSON, YAML, Base64, digests and Ansible Vault. */
@NullMarked
package dev.stackc.filter.encoding;

import org.jspecify.annotations.NullMarked;
