/** Reaching AWS: profiles and logins, the SDK's clients, and signed requests to the services that have none here. */
@Internal
@NullMarked
package dev.stackc.deploy.aws;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
