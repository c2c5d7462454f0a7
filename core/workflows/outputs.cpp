#include "workflows/outputs.h"

#include "archive/archive.h"
#include "archive/side_files.h"
#include "media/footage.h"
#include "scene/file_identity.h"

#include <QDir>

#include <filesystem>
#include <unistd.h>

namespace stakeout::workflows {
namespace {

/// Where writing to a path would land. Links are followed even to a file that is not there yet.
QString destinationOf(const QString& path) {
    constexpr int maxLinks = 40;
    std::error_code ignored;
    std::filesystem::path place = std::filesystem::absolute(QFile::encodeName(path).toStdString(), ignored);
    for (int link = 0; link < maxLinks && std::filesystem::is_symlink(place, ignored); ++link) {
        place = place.parent_path() / std::filesystem::read_symlink(place, ignored);
    }
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(place, ignored);
    return QDir::cleanPath(QFile::decodeName((resolved.empty() ? place : resolved).c_str()));
}

class OutputPlace {
public:
    explicit OutputPlace(const QString& path)
        : m_name(path), m_destination(destinationOf(path)), m_identity(identityOfFile(path)) {}
    OutputPlace(QString name, FileIdentity identity) : m_name(std::move(name)), m_identity(identity) {}

    const QString& name() const { return m_name; }
    const QString& destination() const { return m_destination; }
    bool exists() const { return m_identity.has_value(); }
    bool hasType(mode_t type) const { return m_identity && m_identity->type == type; }
    bool is(const QString& path) const {
        return !path.isEmpty() &&
               (exists() ? m_identity == identityOfFile(path) : m_destination == destinationOf(path));
    }

    [[noreturn]] void refuse(const QString& reason) const {
        throw Error(reason.arg(m_name) + ' ' + Text::tr("Nothing was written. Choose another name."));
    }

private:
    QString m_name;
    QString m_destination;
    std::optional<FileIdentity> m_identity;
};

void spareArchives(const OutputPlace& output, const QString& archive) {
    // The archive in use is told by identity, as it should not be opened outside SQLite.
    const auto isArchive = [&](const QString& path) {
        return OutputPlace(path).is(archive) || archive::isDatabaseFile(path);
    };
    if (output.is(archive)) {
        output.refuse(Text::tr("%1 is the archive itself."));
    }
    for (const QString& suffix : archive::sideFileSuffixes()) {
        const QString& destination = output.destination();
        if ((!archive.isEmpty() && output.is(destinationOf(archive) + suffix)) ||
            (destination.endsWith(suffix) && isArchive(destination.chopped(suffix.size())))) {
            output.refuse(Text::tr("%1 is a file that an archive keeps beside itself."));
        }
    }
    if (archive::isDatabaseFile(output.destination())) {
        output.refuse(Text::tr("%1 is an archive or another database."));
    }
}

/// A new image would shift the frames of a sequence, as surely as replacing one would change them.
bool isFrameOf(const OutputPlace& output, const QString& footage) {
    const QFileInfo file(output.destination());
    if (footage.isEmpty() || !QFileInfo(footage).isDir() || identityOfFile(file.path()) != identityOfFile(footage)) {
        return false;
    }
    const QStringList images = media::imagesIn(footage);
    return !images.isEmpty() && QFileInfo(images.first()).suffix().compare(file.suffix(), Qt::CaseInsensitive) == 0;
}

void spareFootage(const OutputPlace& output, const std::vector<Video>& videos) {
    const QString fileName = QFileInfo(output.destination()).fileName();
    const auto isTouched = [&](const Video& video) {
        // Resolving every path of a large archive is slow, and a file that is not there can only match by its name.
        const bool mayMatch = output.exists() || QFileInfo(video.path).fileName() == fileName;
        return (mayMatch && output.is(video.path)) || isFrameOf(output, video.path);
    };
    if ((output.hasType(S_IFREG) && media::hasVideoSuffix(output.destination())) ||
        std::ranges::any_of(videos, isTouched)) {
        output.refuse(Text::tr("%1 is footage."));
    }
}

void requireWritableFile(const OutputPlace& output) {
    if (output.hasType(S_IFDIR)) {
        output.refuse(Text::tr("%1 is a folder."));
    }
    const QFileInfo folder(QFileInfo(output.destination()).path());
    const bool needsFolder = !output.exists() || output.hasType(S_IFREG);
    if (needsFolder && !(folder.isDir() && folder.isWritable())) {
        output.refuse(Text::tr("%1 is in a folder that is missing or read-only."));
    }
    if (output.exists() && !QFileInfo(output.name()).isWritable()) {
        output.refuse(Text::tr("%1 is read-only."));
    }
}

void requireNewOrEmptyFolder(const OutputPlace& output) {
    constexpr QDir::Filters anything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (output.exists() && !(output.hasType(S_IFDIR) && QDir(output.name()).isEmpty(anything))) {
        throw Error(Text::tr("%1 is already there. Give a new or empty folder.").arg(output.name()));
    }
}

} // namespace

void requireSafeOutputs(const RunFiles& run) {
    QStringList paths = run.outputs + run.folders;
    paths.removeAll(QString());
    std::vector<OutputPlace> outputs(paths.begin(), paths.end());
    if (const auto printed = identityOfDescriptor(STDOUT_FILENO); run.prints && printed && printed->type == S_IFREG) {
        outputs.emplace_back(Text::tr("Standard output"), *printed);
    }
    const bool needsVideos = !paths.isEmpty() && !run.archive.isEmpty();
    const std::vector<Video> videos = needsVideos ? archive::Archive(run.archive).videos() : std::vector<Video>();
    for (qsizetype position = 0; const OutputPlace& output : outputs) {
        const auto isOutput = [&](const QString& path) { return output.is(path); };
        spareArchives(output, run.archive);
        spareFootage(output, videos);
        // A terminal can be read and written, and written twice, with nothing lost.
        if (output.exists() && !output.hasType(S_IFCHR) && std::ranges::any_of(run.inputs, isOutput)) {
            output.refuse(Text::tr("%1 is also an input."));
        }
        if (!output.hasType(S_IFCHR) && std::ranges::any_of(paths.first(position), isOutput)) {
            output.refuse(Text::tr("%1 is also where another output goes."));
        }
        if (position < paths.size()) {
            run.folders.contains(output.name()) ? requireNewOrEmptyFolder(output) : requireWritableFile(output);
        }
        ++position;
    }
}

} // namespace stakeout::workflows
