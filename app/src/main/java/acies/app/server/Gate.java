package acies.app.server;

import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides who may use the server: a page of its own on this machine, or on another machine with the key. */
final class Gate {
    private static final Pattern LOCAL =
            Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?", Pattern.CASE_INSENSITIVE);
    private static final int KEY_BYTES = 16;

    private final String key;

    Gate() {
        byte[] bytes = new byte[KEY_BYTES];
        new SecureRandom().nextBytes(bytes);
        this.key = HexFormat.of().formatHex(bytes);
    }

    String key() {
        return key;
    }

    boolean isKey(@Nullable String shown) {
        return shown != null
                && MessageDigest.isEqual(key.getBytes(StandardCharsets.UTF_8), shown.getBytes(StandardCharsets.UTF_8));
    }

    /** The reason for turning a request away, or null. */
    @Nullable
    String refusal(InetAddress peer, @Nullable String host, @Nullable String origin, @Nullable String shownKey) {
        // Another site can point its own name at this machine, but its requests then carry that name.
        boolean local =
                peer.isLoopbackAddress() && host != null && LOCAL.matcher(host).matches();
        if (!local && !isKey(shownKey)) {
            return "Open the whole link that Acies printed when it started.";
        }
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            return "Another web site may not use this server.";
        }
        return null;
    }
}
