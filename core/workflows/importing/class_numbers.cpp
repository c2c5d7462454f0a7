#include "workflows/importing/class_numbers.h"

#include "formats/class_list.h"
#include "formats/readers.h"
#include "perception/models/model_classes.h"

#include <QDir>

#include <set>

namespace stakeout::workflows {
namespace {

using formats::ClassNumbering;

struct NumberedNames {
    QStringList names;
    int firstNumber = 0;
};

/// YOLO's sets keep the list above their folders of labels, as in labels/train.
QString classListWith(const formats::SourceVideo& source) {
    QDir folder = source.hasFileForEachFrame ? QDir(source.file) : QFileInfo(source.file).absoluteDir();
    for (int level = 0; level < (source.hasFileForEachFrame ? 3 : 1); ++level, folder.cdUp()) {
        for (const char* name : {"labels.txt", "classes.txt", "obj.names", "data.yaml", "dataset.yaml"}) {
            const QString path = folder.filePath(name);
            if (QFileInfo(path).isFile() && formats::recogniseFormat(formats::TextFile(path)).isEmpty()) {
                return path;
            }
        }
    }
    return {};
}

NumberedNames namesInList(const QString& list, const formats::SourceVideo& source, const std::set<int>& used) {
    if (list == "coco" || list == "coco91") {
        return {list == "coco" ? perception::cocoClassNames() : perception::cocoCategoryNames()};
    }
    if (list == "mot17") {
        return {formats::motClassNames(), 1};
    }
    formats::TextFile file(list);
    const QStringList names = formats::readClassList(file);
    const bool countsFromOne =
        source.listsClassesFromOne || (!source.hasFileForEachFrame && *used.rbegin() == names.size());
    return {names, countsFromOne && !used.contains(0) && !names.value(0).isEmpty() ? 1 : 0};
}

QString usualListFor(ClassNumbering numbering, const std::set<int>& used) {
    if (numbering == ClassNumbering::EitherCoco) {
        // People and cars are 0 and 2 among YOLO's classes, and 1 and 3 among COCO's categories.
        const bool likeCategories = !used.contains(0) && (used.contains(1) || (used.contains(3) && !used.contains(2)));
        return likeCategories ? "coco91" : "coco";
    }
    return numbering == ClassNumbering::Mot17 ? "mot17" : numbering == ClassNumbering::CocoClasses ? "coco" : "coco91";
}

QString examplesOf(const NumberedNames& list, const std::set<int>& used) {
    QStringList examples;
    for (const int number : used) {
        if (examples.size() < 5) {
            examples += QString::number(number) + " = " + list.names.value(number - list.firstNumber, "?");
        }
    }
    return examples.join(", ");
}

} // namespace

void nameNumberedClasses(formats::TrackSet& tracks, std::size_t firstVideo, const ImportOptions& options,
                         const Progress& progress) {
    std::map<QString, std::vector<formats::SourceVideo*>> byFile;
    for (std::size_t i = firstVideo; i < tracks.videos().size(); ++i) {
        if (formats::SourceVideo& source = tracks.videos()[i]; !source.numberedClasses.empty()) {
            byFile[source.file].push_back(&source);
        }
    }
    std::set<QString> told;
    for (const auto& [file, sources] : byFile) {
        std::set<int> used;
        for (const formats::SourceVideo* source : sources) {
            for (const auto& entry : source->numberedClasses) {
                used.insert(entry.first);
            }
        }
        const formats::SourceVideo& first = *sources.front();
        const QString given = options.labelMap.isEmpty() ? classListWith(first) : options.labelMap;
        const QString list = given.isEmpty() ? usualListFor(first.numbering, used) : given;
        const NumberedNames names = namesInList(list, first, used);
        for (formats::SourceVideo* source : sources) {
            tracks.nameClasses(*source, names.names, names.firstNumber);
        }
        if (given.isEmpty() && list != "mot17" && told.insert(list).second) {
            progress.notice(Text::tr("%1 gives classes as numbers, which were taken to be COCO's: %2. If they are not, "
                                     "give --labels coco, coco91, mot17 or a file of names.")
                                .arg(file, examplesOf(names, used)));
        } else if (!given.isEmpty() && *used.rbegin() - names.firstNumber >= names.names.size()) {
            progress.notice(Text::tr("%1 uses class %2, which %3 does not name. Give the right list with --labels.")
                                .arg(file, QString::number(*used.rbegin()), list));
        }
    }
}

} // namespace stakeout::workflows
