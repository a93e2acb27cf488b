package acies.app.server;

import acies.app.wire.Link;
import acies.engine.data.BadInput;
import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;

/** The addresses by which other machines reach this one, and their QR codes. */
final class Links {
    private static final int LONGEST = 300;

    private Links() {}

    /** This machine's addresses, the likeliest to be the room's network first. */
    static List<String> ownAddresses() {
        try {
            return NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                    .sorted(Comparator.comparing(address -> !address.isSiteLocalAddress()))
                    .map(InetAddress::getHostAddress)
                    .toList();
        } catch (SocketException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The host is the name by which the asker knows this server. */
    static Link to(String hash, String host, int port, boolean lan) {
        if (!hash.startsWith("#/") || hash.length() > LONGEST) {
            throw new BadInput("A link must begin with #/ and have at most " + LONGEST + " characters.");
        }
        String name = lan && Gate.isLocal(host)
                ? ownAddresses().stream()
                        .findFirst()
                        .map(own -> own + ":" + port)
                        .orElse(host)
                : host;
        String url = "http://" + name + "/" + hash;
        return new Link(
                url, !Gate.isLocal(name), code(url).toString("1", "0").lines().toList());
    }

    /** Two rows of squares to a line of text, with the light ones inked as a dark terminal needs. */
    static String forTerminal(String url) {
        BitMatrix code = code(url);
        StringBuilder text = new StringBuilder();
        for (int y = 1; y + 1 < code.getHeight(); y += 2) {
            for (int x = 0; x < code.getWidth(); x++) {
                text.append("█▄▀ ".charAt((code.get(x, y) ? 1 : 0) + (code.get(x, y + 1) ? 2 : 0)));
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static BitMatrix code(String url) {
        try {
            return new QRCodeWriter().encode(url, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException tooLong) {
            throw new BadInput("That link is too long for a QR code.");
        }
    }
}
