/** What Heat and CloudFormation have in common: the interface of a cloud, and what passes through it. */
@NullMarked
package dev.stackc.deploy;

import org.jspecify.annotations.NullMarked;
