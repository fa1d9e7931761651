package dev.stackc.deploy.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.deploy.UserSetup;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only the client's settings are looked at; nothing is sent. */
class AwsAddressesTest {
    private static String proxyOf(Path home, String... variables) {
        Map<String, String> environment = new HashMap<>(
                Map.of("HOME", home.toString(), "AWS_ACCESS_KEY_ID", "testing", "AWS_SECRET_ACCESS_KEY", "testing"));
        Stream.of(variables).map(each -> each.split("=", 2)).forEach(pair -> environment.put(pair[0], pair[1]));
        var proxy = new AwsClients(new AwsLogin(null, new UserSetup(environment, home, question -> null)), "eu-west-1")
                .proxy("STS");
        return proxy.host() == null ? "direct" : proxy.username() + "@" + proxy.host() + ":" + proxy.port();
    }

    @Test
    void aBucketIsInTheHostUnlessItsNameHasADot(@TempDir Path home) {
        UserSetup setup = new UserSetup(
                Map.of("HOME", home.toString(), "AWS_ACCESS_KEY_ID", "testing", "AWS_SECRET_ACCESS_KEY", "testing"),
                home,
                question -> null);
        AwsLogin login = new AwsLogin(null, setup);
        assertThat(new S3Bucket(new AwsClients(login, "eu-west-1"), "store").url("a/b"))
                .hasToString("https://store.s3.eu-west-1.amazonaws.com/a/b");
        assertThat(new S3Bucket(new AwsClients(login, "cn-north-1"), "my.store").url("a/b"))
                .hasToString("https://s3.cn-north-1.amazonaws.com.cn/my.store/a/b");
    }

    @Test
    void theEndpointsSchemeChoosesTheVariable(@TempDir Path home) {
        assertThat(proxyOf(home, "https_proxy=http://me:pass@127.0.0.1:3128", "http_proxy=127.0.0.1:1"))
                .isEqualTo("me@127.0.0.1:3128");
        assertThat(proxyOf(home, "http_proxy=127.0.0.1:1")).isEqualTo("direct");
        assertThat(proxyOf(home, "https_proxy=127.0.0.1:3128", "no_proxy=.amazonaws.com"))
                .isEqualTo("direct");
    }
}
