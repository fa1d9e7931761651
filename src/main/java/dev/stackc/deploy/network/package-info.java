/** What the clients of both clouds take from the environment: proxies and trusted certificates. */
@Internal
@NullMarked
package dev.stackc.deploy.network;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
