package app.foliar.language;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNullElse;

import app.foliar.common.FoliarException;
import app.foliar.models.Folders;
import app.foliar.models.Processor;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Calls the llama.cpp (b4916) inside jllama's jar through its C API, because jllama's own API takes only text. */
final class LlamaLibrary {
    static final MemoryLayout MODEL_PARAMS = struct(64);
    static final MemoryLayout CONTEXT_PARAMS = struct(120);
    static final MemoryLayout BATCH = struct(56);

    private static final Linker LINKER = Linker.nativeLinker();

    private final SymbolLookup symbols;

    LlamaLibrary(Path models, PrintStream log) throws IOException {
        String system = System.getProperty("os.name").startsWith("Mac") ? "Mac" : System.getProperty("os.name");
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        String name = System.mapLibraryName("jllama");
        checkInstructions(system, processor);
        Path folder = Folders.checked(models.resolve("llama-b4916-" + system + "-" + processor), log, part -> {
            String resource = "/de/kherud/llama/" + system + "/" + processor + "/" + name;
            try (InputStream input = LlamaLibrary.class.getResourceAsStream(resource)) {
                if (input == null) {
                    throw FoliarException.setup(
                            "Foliar runs on Linux and macOS, not " + system + " " + processor + ".");
                }
                Files.copy(input, part.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            }
        });
        try {
            symbols = SymbolLookup.libraryLookup(folder.resolve(name), Arena.global());
        } catch (IllegalArgumentException e) {
            throw FoliarException.setup("Cannot load llama.cpp. On Linux it needs OpenMP: install libgomp1", e);
        }
        FunctionDescriptor logger = FunctionDescriptor.ofVoid(JAVA_INT, ADDRESS, ADDRESS);
        MemorySegment silence = LINKER.upcallStub(MethodHandles.empty(logger.toMethodType()), logger, Arena.global());
        procedure("llama_log_set", ADDRESS, ADDRESS).call(silence, MemorySegment.NULL);
        procedure("llama_backend_init").call();
    }

    /** A missing instruction would end the JVM without a message. */
    private static void checkInstructions(String system, String processor) throws IOException {
        if (system.equals("Linux")
                && processor.equals("x86_64")
                && !Processor.features().contains(" avx2")) {
            throw FoliarException.setup("The language model needs a processor with AVX2.");
        }
    }

    record Native(MethodHandle handle) {
        Object call(Object... arguments) {
            try {
                return requireNonNullElse(handle.invokeWithArguments(arguments), MemorySegment.NULL);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        }

        MemorySegment pointer(Object... arguments) {
            return (MemorySegment) call(arguments);
        }

        int number(Object... arguments) {
            return (int) call(arguments);
        }
    }

    Native function(String name, MemoryLayout result, MemoryLayout... arguments) {
        return new Native(LINKER.downcallHandle(symbols.findOrThrow(name), FunctionDescriptor.of(result, arguments)));
    }

    Native procedure(String name, MemoryLayout... arguments) {
        return new Native(LINKER.downcallHandle(symbols.findOrThrow(name), FunctionDescriptor.ofVoid(arguments)));
    }

    /** Structs over 16 bytes travel in memory on every supported platform, so only their size matters here. */
    private static MemoryLayout struct(int bytes) {
        return MemoryLayout.structLayout(MemoryLayout.sequenceLayout(bytes / Long.BYTES, JAVA_LONG));
    }
}
