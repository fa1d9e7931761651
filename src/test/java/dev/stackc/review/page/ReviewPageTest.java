package dev.stackc.review.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import dev.stackc.review.summary.PullRequest;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real browser, opened from disk. It needs {@code chromium} and {@code node} on the PATH. */
@Tag("lab")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReviewPageTest {
    private static final String ODD = "</pre></title></svg><img src=x onerror=alert(1)> \"' & {{x}}";

    private final List<String> complaints = new ArrayList<>();
    private Playwright playwright;
    private Browser browser;
    private Path shipped;

    private static Path onPath(String program) {
        return Stream.of(System.getenv("PATH").split(":", -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }

    /** A change to this repository's own stacks. */
    @BeforeAll
    void start(@TempDir Path root) throws IOException {
        PullRequest change = new PullRequest(new Folder(root));
        for (String top : List.of("stackc.yaml", "templates", "vars")) {
            try (Stream<Path> files = Files.walk(Path.of(top))) {
                files.filter(Files::isRegularFile)
                        .forEach(file -> change.with(file.toString(), new Folder(Path.of("")).read(file.toString())));
            }
        }
        change.commit()
                .replace("templates/openstack/server.yaml.j2", "\n  volume:\n", "\n  data_volume:\n")
                .replace("templates/openstack/server.yaml.j2", "get_resource: volume }", "get_resource: data_volume }")
                .replace("vars/openstack/prod.yaml", "[203.0.113.0/24]", "[198.51.100.0/24]")
                .replace("templates/aws/registry.yaml.j2", "s3:GetBucketLocation", "s3:*");
        shipped = written(change);
        String node = System.getenv("PLAYWRIGHT_NODEJS_PATH");
        playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of(
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1",
                        "PLAYWRIGHT_NODEJS_PATH",
                        node != null ? node : onPath("node").toString())));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(onPath("chromium"))
                        .setArgs(List.of("--disable-quic", "--disable-gpu")));
    }

    private static Path written(PullRequest change) {
        change.folder().run("review", "--base", "HEAD", "-o", "review.html");
        return change.folder().root().resolve("review.html");
    }

    @AfterEach
    void nothingWasLoggedOrFetched() {
        browser.contexts().forEach(context -> context.close());
        List<String> found = List.copyOf(complaints);
        complaints.clear();
        assertThat(found).isEmpty();
    }

    @AfterAll
    void stop() {
        playwright.close();
    }

    private Page open(Path file, Browser.NewContextOptions options) {
        Page page = browser.newContext(options.setOffline(true)).newPage();
        page.setDefaultTimeout(120_000);
        String address = file.toUri().toString();
        page.onConsoleMessage(message -> complaints.add(message.text()));
        page.onPageError(complaints::add);
        page.onRequest(
                request -> complaints.addAll(request.url().equals(address) ? List.of() : List.of(request.url())));
        page.navigate(address);
        return page;
    }

    private static Browser.NewContextOptions wide() {
        return new Browser.NewContextOptions().setViewportSize(1280, 800);
    }

    @Test
    void leadsWithTheLossAndFiltersChangesAndTargets() {
        Page page = open(shipped, wide());
        assertThat(page.locator(".concern").first().innerText()).contains("Loses data", "/volume", "server.yaml.j2:");

        page.fill("#search", "registryROLE");
        assertThat(page.locator("article:visible h3 code").allInnerTexts()).containsExactly("RegistryRole");
        assertThat(page.locator(".target:visible > summary code").allInnerTexts())
                .containsExactly("aws/prod");

        page.fill("#search", "");
        page.selectOption("#target", "openstack/prod");
        page.selectOption("#tone", "removed");
        assertThat(page.locator("article:visible").count()).isEqualTo(1);
        assertThat(page.locator(".target:visible svg .removed .caption").allTextContents())
                .isNotEmpty()
                .allMatch(text -> text.contains("removed"));

        page.locator("#verdict a").last().click();
        assertThat(page.locator("article:target").isVisible()).isTrue();
    }

    @Test
    void aLineChosenByKeyboardOrClickMarksItsLinesOnTheOtherSide() {
        Page page = open(shipped, wide());
        page.locator("article:has-text('RegistryRole') a[data-line]").press("Enter");
        page.waitForFunction("() => document.activeElement.matches('[role=listbox]')");
        Locator template = page.locator(".listing[open] [aria-label=Template]");
        Locator output = page.locator(".listing[open] [aria-label=Output]");

        page.keyboard().press("Home");
        page.keyboard().press("n");
        assertThat(template.locator(".marked").innerText()).endsWith("- s3:*");
        page.keyboard().press("ArrowDown");
        assertThat(template.locator(".marked").innerText()).endsWith("- s3:ListBucket");

        template.getByText("{{ id }}SecurityGroup:").click();
        assertThat(output.locator(".marked").allInnerTexts())
                .hasSizeGreaterThan(2)
                .allMatch(line -> line.endsWith("SecurityGroup:"));
    }

    @Test
    void fitsAPhoneInTheDark() {
        Page page = open(
                shipped,
                new Browser.NewContextOptions().setViewportSize(360, 740).setColorScheme(ColorScheme.DARK));
        page.locator("article a[data-line]").first().click();
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
        assertThat(page.evaluate("getComputedStyle(document.body).backgroundColor"))
                .isEqualTo("rgb(17, 21, 26)");
    }

    @Test
    void readsWithoutScripts() {
        Page page = open(shipped, wide().setJavaScriptEnabled(false));
        assertThat(page.locator("#filters").isVisible()).isFalse();
        page.locator(".listing > summary").first().click();
        page.locator("#templates summary:has-text('openstack/server.yaml.j2')").click();
        assertThat(page.locator("body").innerText()).contains("Loses data", "+   data_volume:", "{%");
    }

    @Test
    void usersTextStaysText(@TempDir Path root) {
        PullRequest change = PullRequest.in(root)
                .replace("stack.j2", "{{ volume_name }}", "{{ volume_name | to_json }}")
                .commit()
                .with("vars.yaml", "size: 10\nvolume_name: !unsafe |-\n  " + ODD + "\n");
        Page page = open(written(change), wide());
        page.locator("article a[data-line]").first().click();
        assertThat(page.locator("article h3 code").allTextContents()).contains(ODD);
        assertThat(page.locator("svg title").allTextContents()).anyMatch(title -> title.startsWith(ODD));
        assertThat(page.locator("img").count()).isZero();
    }

    /** Elements are what makes a page slow, and a closed listing adds none for its lines. */
    @Test
    void aHundredTargetsTakeFewElements(@TempDir Path root) {
        PullRequest change = PullRequest.in(root)
                .replace(
                        "stackc.yaml",
                        "dev: [], test: []",
                        IntStream.range(1, 100).mapToObj(n -> "e" + n + ": []").collect(Collectors.joining(", ")))
                .with("stack.j2", PullRequest.VOLUME + "# {{ stackc.environment }}\n".repeat(500))
                .commit()
                .replace("vars.yaml", "data", "store");
        Page page = open(written(change), wide());
        assertThat(page.locator(".target").count()).isEqualTo(100);
        assertThat(page.locator("article").count()).isEqualTo(2);
        assertThat(page.locator("*").count()).isLessThan(5000);
    }
}
