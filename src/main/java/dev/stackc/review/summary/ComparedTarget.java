package dev.stackc.review.summary;

import dev.stackc.review.base.Base;
import dev.stackc.review.cause.LineEdits;
import dev.stackc.review.diff.Change;
import java.util.Map;

/**
 * A target that changes, with what a page needs to draw it.
 *
 * @param items the id of the review's item for each change
 * @param fileItems the same for the files that are no part of a stack
 * @param outputs the edits of each output that differs
 */
public record ComparedTarget(
        Base.Comparison comparison,
        Map<Change, Integer> items,
        Map<String, Integer> fileItems,
        Map<String, LineEdits> outputs) {}
