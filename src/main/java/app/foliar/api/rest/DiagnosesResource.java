package app.foliar.api.rest;

import static java.util.Objects.requireNonNullElse;

import app.foliar.api.Desk;
import app.foliar.api.gate.Guard;
import app.foliar.api.gate.Room;
import app.foliar.common.FoliarException;
import app.foliar.photo.PhotoDecoder;
import app.foliar.vision.Diagnosis;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

@Path("/api/diagnoses")
public class DiagnosesResource {
    /** A file is held once, where JSON is copied several times. */
    private static final int LIGHTER_THAN_JSON = 4;

    private final Desk desk;
    private final Room room;

    DiagnosesResource(Desk desk, Room room) {
        this.desk = desk;
        this.room = room;
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Produces(MediaType.APPLICATION_JSON)
    public @Nullable Diagnosis diagnose(
            @RestForm("photo") List<FileUpload> uploads,
            @RestForm("crop") @Nullable String crop,
            @Context RoutingContext context) {
        if (uploads.isEmpty()) {
            throw FoliarException.invalid("Send at least one file in a part named 'photo'.");
        }
        PhotoDecoder.checkCount(uploads.size());
        return desk.serve(Guard.user(context), context.response()::closed, () -> {
                    try (Room.Share share = room.share(Guard.user(context))) {
                        uploads.forEach(upload -> share.take((int) (upload.size() / LIGHTER_THAN_JSON)));
                        return desk.diagnose(
                                uploads.stream()
                                        .map(upload -> PhotoDecoder.readFile(upload.uploadedFile()))
                                        .toList(),
                                requireNonNullElse(crop, ""));
                    }
                })
                .orElse(null);
    }
}
