#include "formats/ava_actions.h"
#include "formats/date_text.h"
#include "formats/event_csv.h"
#include "formats/text_file.h"
#include "formats/video_csv.h"
#include "tests/support/files.h"

using namespace stakeout;

/// The lists of videos, events, marks and AVA's actions, and times as people write them.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const ScratchFolder folder;
    const QByteArray content(data, qsizetype(size));
    const QString path = folder.write("list", content);
    const auto tryReader = [&](const auto& read) {
        errorOf([&] {
            formats::TextFile file(path);
            read(file);
        });
    };
    tryReader([](formats::TextFile& file) { formats::readVideosCsv(file); });
    tryReader([](formats::TextFile& file) { formats::readEventsCsv(file); });
    tryReader(formats::readMarksCsv);
    tryReader(formats::readAvaActions);
    errorOf([&] { formats::timeFromText(QString::fromUtf8(content), "Europe/Paris"); });
    return 0;
}
