/** Plans, deploys, reads and deletes a target's live stack, in the same steps for either cloud. */
@Internal
@NullMarked
package dev.stackc.deploy.session;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
