/** Plans, deploys, reads and deletes a target's live stack, in the same steps for either cloud. */
@NullMarked
package dev.stackc.deploy.session;

import org.jspecify.annotations.NullMarked;
