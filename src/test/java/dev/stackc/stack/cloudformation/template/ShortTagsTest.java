package dev.stackc.stack.cloudformation.template;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import org.junit.jupiter.api.Test;

class ShortTagsTest {
    private static Node read(String text) {
        return Document.parse(SourceFile.of("stack.yaml", text)).root();
    }

    @Test
    void givesTheLongForm() {
        Node tree = ShortTags.expand(read("[!Ref a, !GetAtt b.c.d, !If [e, !Sub f, !Condition g]]"));
        Node expected = read("[{Ref: a}, {'Fn::GetAtt': [b, c.d]}, {'Fn::If': [e, {'Fn::Sub': f}, {Condition: g}]}]");
        assertThat(tree.toValue()).isEqualTo(expected.toValue());
    }

    @Test
    void keepsPositions() {
        Node call = ShortTags.expand(read("a: 1\nb: !GetAtt Web.PublicIp\n")).get("b");
        Span attribute = call.get("Fn::GetAtt").items().get(1).span();
        assertThat(attribute.toString()).isEqualTo("stack.yaml:2:16");
        assertThat(attribute.text()).isEqualTo("PublicIp");
    }
}
