package dev.stackc.check.userdata;

import dev.stackc.source.MappedText;
import dev.stackc.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cloud-config parts of multi-part user data. */
final class MimeParts {
    private MimeParts() {}

    /** The parts that are plain text and start with the header, each mapped back to the whole. */
    static List<SourceFile> cloudConfigs(SourceFile whole) {
        String text = whole.text();
        List<SourceFile> parts = new ArrayList<>();
        int headersEnd = text.indexOf("\n\n");
        Matcher boundary = Pattern.compile("(?is)Content-Type: *multipart/.{0,200}?boundary=\"?([^\"\\r\\n;]+)")
                .matcher(text);
        if (text.startsWith("#") || !boundary.find() || (headersEnd >= 0 && boundary.start() > headersEnd)) {
            return parts;
        }
        String separator = "\n--" + boundary.group(1);
        Matcher blankLine = Pattern.compile("\\n\\r?\\n").matcher(text);
        int start = text.indexOf(separator);
        for (int end = text.indexOf(separator, start + 1);
                start >= 0 && end >= 0;
                end = text.indexOf(separator, start + 1)) {
            if (blankLine.region(start, end).find() && text.startsWith("#cloud-config", blankLine.end())) {
                MappedText part = new MappedText();
                part.append(whole.span(blankLine.end(), end + 1));
                parts.add(part.toFile(whole.name()));
            }
            start = end;
        }
        return parts;
    }
}
