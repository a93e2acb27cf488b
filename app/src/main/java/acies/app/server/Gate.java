package acies.app.server;

import acies.app.server.play.Secrets;
import java.net.InetAddress;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides who may use the server: a page of its own on this machine, or on another machine with the key. */
final class Gate {
    private static final Pattern LOCAL =
            Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?", Pattern.CASE_INSENSITIVE);

    private final String key = Secrets.token();

    String key() {
        return key;
    }

    boolean isKey(@Nullable String shown) {
        return shown != null && Secrets.match(key, shown);
    }

    static boolean isLocal(@Nullable String host) {
        return host != null && LOCAL.matcher(host).matches();
    }

    /** Whether a request may do all that the host may. */
    boolean isHost(InetAddress peer, @Nullable String host, @Nullable String shownKey) {
        // Another site can point its own name at this machine, but its requests then carry that name.
        return (peer.isLoopbackAddress() && isLocal(host)) || isKey(shownKey);
    }

    static boolean isForeign(@Nullable String host, @Nullable String origin) {
        return origin != null && !origin.equalsIgnoreCase("http://" + host);
    }
}
