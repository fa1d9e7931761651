package dev.stackc.check.plain;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.check.plain.rule.XmlExternalEntity;
import dev.stackc.check.plain.rule.XmlSyntax;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Checks that XML is well formed. It reads no DTD and no external entity. */
public final class XmlValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        Handler handler = new Handler(file, context.reporter());
        String text = ByteOrderMark.without(file.text());
        try {
            parser(handler).parse(new InputSource(new StringReader(text)), handler);
        } catch (SAXParseException malformed) {
            Span place = handler.place(malformed.getLineNumber(), malformed.getColumnNumber());
            String message = String.valueOf(malformed.getMessage()).replaceFirst("\\.$", "");
            Open open = handler.open.peek();
            if (!file.lineSpan(place.line()).text().contains(Placeholder.UNKNOWN)) {
                context.reporter()
                        .report(Diagnostic.of(XmlSyntax.RULE, place, "not well-formed XML: " + message)
                                .note(
                                        open == null
                                                ? null
                                                : "inside <" + open.name() + ">, which opens at "
                                                        + open.span().location()));
            }
        } catch (SAXException | IOException malformed) {
            context.reporter()
                    .report(XmlSyntax.RULE, file.firstLine(), "not well-formed XML: " + malformed.getMessage());
        }
    }

    private static SAXParser parser(Handler handler) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            return parser;
        } catch (ParserConfigurationException | SAXException unsupported) {
            throw new IllegalStateException(unsupported);
        }
    }

    private record Open(String name, Span span) {}

    private static final class Handler extends DefaultHandler2 {
        private final SourceFile file;
        private final Reporter reporter;
        private final Deque<Open> open = new ArrayDeque<>();
        private @Nullable Locator locator;

        Handler(SourceFile file, Reporter reporter) {
            this.file = file;
            this.reporter = reporter;
        }

        Span place(int lineNumber, int column) {
            Span line = file.lineSpan(Math.min(lineNumber, file.lineCount()));
            int offset = Math.max(line.start(), Math.min(line.start() + column - 1, line.end() - 1));
            return file.span(offset, offset + 1);
        }

        private Span here() {
            return locator == null ? file.firstLine() : place(locator.getLineNumber(), locator.getColumnNumber());
        }

        @Override
        public void setDocumentLocator(Locator current) {
            locator = current;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            open.push(new Open(name, here()));
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            open.pop();
        }

        @Override
        public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
            reporter.report(
                    XmlExternalEntity.RULE,
                    here(),
                    "the external entity \"" + name + "\" is not read, so its text is not checked");
        }
    }

    @Override
    public List<Rule> rules() {
        return List.of(XmlSyntax.RULE, XmlExternalEntity.RULE);
    }
}
