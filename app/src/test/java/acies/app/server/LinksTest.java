package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Link;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinksTest {
    private static final int PIXELS = 4;

    @Test
    void bothCodesScanAsTheLink() throws ReaderException {
        Link link = Links.to("#/games/1f-" + "2e".repeat(16), "club:8490", 8490, true);
        assertThat(link.url()).startsWith("http://club:8490/#/games/1f-");
        assertThat(link.shared()).isTrue();
        int size = link.code().size();
        assertThat(scan(size, size, (x, y) -> link.code().get(y).charAt(x) == '0'))
                .isEqualTo(link.url());

        List<String> lines = Links.forTerminal(link.url()).lines().toList();
        assertThat(scan(
                        size,
                        2 * lines.size(),
                        (x, y) -> (y % 2 == 0 ? "█▀" : "█▄")
                                        .indexOf(lines.get(y / 2).charAt(x))
                                >= 0))
                .isEqualTo(link.url());
    }

    @Test
    void aServerThatIsNotSharedSaysSo() {
        assertThat(Links.to("#/", "localhost:8490", 8490, false).shared()).isFalse();
    }

    private static String scan(int width, int height, BiPredicate<Integer, Integer> light) throws ReaderException {
        int row = width * PIXELS;
        int[] picture = IntStream.range(0, row * height * PIXELS)
                .map(i -> light.test(i % row / PIXELS, i / row / PIXELS) ? 0xffffff : 0)
                .toArray();
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(row, height * PIXELS, picture))))
                .getText();
    }
}
