package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.testing.Prerequisites;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The page in real Chromium, served by the unpacked archive. */
@Timeout(120)
class PlaygroundIT {
    private static Process server;
    private static String url;
    private static ChromeDriver browser;

    @BeforeAll
    static void open() throws IOException {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        Prerequisites.require(chromium.isPresent() && driver.isPresent(), "chromium and chromedriver on PATH");
        server = Installed.cronglot("serve --port 0").start();
        url = server.inputReader(StandardCharsets.UTF_8).readLine().replaceAll(".* ", "");
        ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow());
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--lang=en",
                "--window-size=1280,1200");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
    }

    @AfterAll
    static void close() {
        Optional.ofNullable(browser).ifPresent(ChromeDriver::quit);
        Optional.ofNullable(server).ifPresent(Process::destroy);
    }

    private static void visit(String state) throws InterruptedException {
        browser.get("about:blank");
        browser.get(url + "#" + state);
        await("#readings", "jenkins");
    }

    private static String text(String selector) {
        return (String) browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent).join('|')",
                selector);
    }

    private static void await(String selector, String expected) throws InterruptedException {
        for (int tries = 0; tries < 400 && !text(selector).contains(expected); tries++) {
            Thread.sleep(50);
        }
        assertThat(text(selector)).contains(expected);
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static void type(String text) {
        browser.executeScript("document.getElementById('expression').select()");
        find("#expression").sendKeys(text);
    }

    @Test
    void answersAsYouTypeAndKeepsItsStateInTheUrl() throws InterruptedException {
        visit("zone=Europe/Paris&lang=fr&year=2027");
        type("30 2 25-31 3 */7");
        await("#sentence", "dernier dimanche du mois de mars à 02:30");
        await("#hint", "Day of week: 0-7");
        assertThat(text("#times .moved")).contains("Moved from 02:30");
        assertThat(text("#findings")).contains("leading-star");
        assertThat(text("#months .fires")).isEqualTo("28");
        assertThat(find("#day").getDomAttribute("aria-label")).isEqualTo("It fires in the hours 2");
        find("#expression").sendKeys(Keys.HOME);
        await("#hint", "Minute: 0-59");
        browser.navigate().refresh();
        await("#sentence", "dernier dimanche");
    }

    @Test
    void underlinesAnErrorAndFixesItByKeyboard() throws InterruptedException {
        visit("expression=0+22-2+*+*+*");
        assertThat(text("#mirror .error")).isEqualTo("22-2");
        find("#problem .fix").sendKeys(Keys.ENTER);
        await("#sentence", "Every hour from 22:00 to 02:00");
    }

    @Test
    void showsWherePlatformsDisagreeAndWritesForEach() throws InterruptedException {
        visit("expression=0+15+10+?+*+6L");
        find("#problem button").click();
        await("#sentence", "last Friday");
        assertThat(text("#readings .differs b")).isEqualTo("alibaba (differs)|spring (differs)");
        assertThat(text("#conversions")).contains("cron(15 10 ? * 6L *)", "Unix has no way to name the days of '6L'");
        find("#conversions .refused summary").click();
        assertThat(text("#conversions .refused details"))
                .contains("15 10 */31,22-31 * FRI", "fires too often", "exit 0");
        find("#conversions li:not(.refused) button").click();
        await("#status", "Copied");
    }

    @Test
    void keepsUsersTextAsText() throws InterruptedException {
        visit("expression="
                + URLEncoder.encode("<img/src=x/onerror=document.title=1> * * * *", StandardCharsets.UTF_8));
        assertThat(text("#problem")).contains("<img/src=x");
        assertThat(browser.findElements(By.cssSelector("main img"))).isEmpty();
    }

    @Test
    void dropsAReplyThatANewerOneOvertook() throws InterruptedException {
        visit("expression=@daily");
        browser.executeScript("""
                const real = window.fetch;
                window.fetch = (path) => path.includes('%40weekly') ? new Promise((done) => (window.release = () => done(window.late = real(path)))) : real(path);
                """);
        type("@weekly");
        type("@monthly");
        await("#sentence", "every month");
        browser.executeAsyncScript("release(); late.then(() => setTimeout(arguments[0], 300))");
        assertThat(text("#sentence")).contains("every month");
    }

    @Test
    void fitsAPhoneLabelsEveryControlAndHasAValidGallery() throws InterruptedException {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 2, "mobile", true));
        visit("expression=0+0+9+1,15,L+*+?+2030-2040/2&dialect=quartz");
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360);
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        assertThat(browser.findElements(By.cssSelector("textarea, select, input, button")))
                .filteredOn(WebElement::isDisplayed)
                .allMatch(control -> !control.getAccessibleName().isBlank());
        Object invalid = browser.executeAsyncScript("""
                import('./gallery.js').then(({ gallery }) => Promise.all(Object.values(gallery).slice(1).flat().map(async ([dialect, expression]) =>
                  (await (await fetch('api/explain?' + new URLSearchParams({ dialect, expression }))).json()).error ? expression : ''))).then((all) => arguments[0](all.join('')))
                """);
        assertThat(invalid).isEqualTo("");
    }

    @Test
    void takesEnglishAndWritesItForEachPlatform() throws InterruptedException {
        visit("zone=UTC&year=2027&lang=en");
        type("every weekday at 9:30am");
        await("#sentence", "At 09:30, Monday through Friday");
        await("#conversions", "cron(30 9 ? * MON-FRI *)");
        assertThat(text("#year-total")).isEqualTo("261 runs");
        type("every wendesday");
        await("#problem .fix", "every Wednesday");
    }
}
