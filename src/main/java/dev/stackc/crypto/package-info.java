/** Ansible Vault's cipher, digests and password hashes. */
@Internal
@NullMarked
package dev.stackc.crypto;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
