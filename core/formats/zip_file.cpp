#include "formats/zip_file.h"

#include "formats/limits.h"
#include "scene/error.h"

#include <QDir>

#include <zip.h>

#include <array>

namespace stakeout::formats {
namespace {

[[noreturn]] void failToUnpack(const QString& path, const QString& cause) {
    throw Error(Text::tr("%1 cannot be unpacked: %2. Unpack it yourself, and import the folder.").arg(path, cause));
}

void unpackMember(zip_t* zip, const zip_stat_t& member, const QString& target, const QString& path,
                  const Progress& progress) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> source(zip_fopen_index(zip, member.index, 0), zip_fclose);
    if (!source) {
        failToUnpack(path, zip_strerror(zip));
    }
    QDir().mkpath(QFileInfo(target).path());
    QFile file(target);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        failToUnpack(path, file.errorString());
    }
    std::array<char, 1 << 16> block{};
    while (const zip_int64_t count = zip_fread(source.get(), block.data(), block.size())) {
        progress.throwIfCancelled();
        if (count < 0) {
            failToUnpack(path, zip_file_strerror(source.get()));
        }
        if (zip_uint64_t(file.pos() + count) > member.size) {
            failToUnpack(path, Text::tr("it is damaged"));
        }
        if (file.write(block.data(), count) != count) {
            failToUnpack(path, file.errorString());
        }
    }
}

} // namespace

void unpackZip(const QString& path, const QString& folder, const QStringList& patterns, const Progress& progress) {
    int code = 0;
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(QFile::encodeName(path), ZIP_RDONLY, &code),
                                                       zip_discard);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        failToUnpack(path, cause);
    }
    std::vector<std::pair<zip_stat_t, QString>> wanted;
    double bytes = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        zip_stat_t member;
        if (zip_stat_index(zip.get(), zip_uint64_t(index), 0, &member) != 0) {
            failToUnpack(path, zip_strerror(zip.get()));
        }
        QStringList parts = QString::fromUtf8(member.name).replace('\\', '/').split('/');
        parts.removeAll("..");
        if (!parts.isEmpty() && !parts.contains("__MACOSX") && QDir::match(patterns, parts.last())) {
            wanted.emplace_back(member, folder + '/' + parts.join('/'));
            bytes += double(member.size);
        }
    }
    if (bytes > double(maxUnpackedBytes)) {
        failToUnpack(path, Text::tr("its track files are larger than %1 GiB").arg(maxUnpackedBytes >> 30));
    }
    for (const auto& [member, target] : wanted) {
        unpackMember(zip.get(), member, target, path, progress);
    }
}

} // namespace stakeout::formats
