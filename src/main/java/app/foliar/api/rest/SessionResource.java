package app.foliar.api.rest;

import app.foliar.api.Json;
import app.foliar.api.gate.Access;
import app.foliar.api.gate.Guard;
import app.foliar.cases.User;
import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.apache.commons.lang3.Strings;

/** Signs a browser in, by putting its token in a cookie that scripts cannot read. */
@Path("/api")
public class SessionResource {
    private static final int LONGEST_BODY = 1000;

    private final Access access;

    SessionResource(Access access) {
        this.access = access;
    }

    @GET
    @Path("/me")
    public JsonNode me(@Context RoutingContext context) {
        User user = Guard.user(context);
        return Json.object()
                .put("name", user.equals(User.LOCAL) ? null : user.name())
                .put("admin", user.admin());
    }

    @POST
    @Path("/session")
    public void signIn(InputStream body, @Context RoutingContext context) throws IOException {
        String token = Json.text(Json.parse(body.readNBytes(LONGEST_BODY)).path("token"), "token")
                .strip();
        access.withToken(token);
        remember(token, Duration.ofDays(400), context);
    }

    @DELETE
    @Path("/session")
    public void signOut(@Context RoutingContext context) {
        remember("", Duration.ZERO, context);
    }

    private static void remember(String token, Duration age, RoutingContext context) {
        context.response()
                .addCookie(Cookie.cookie(Access.COOKIE, token)
                        .setPath("/")
                        .setMaxAge(age.toSeconds())
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.LAX)
                        // Behind a proxy, only the page's own origin says that the browser came by TLS.
                        .setSecure(context.request().isSSL()
                                || Strings.CI.startsWith(context.request().getHeader("Origin"), "https:")));
    }
}
