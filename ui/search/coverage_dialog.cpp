#include "ui/search/coverage_dialog.h"

#include "query/wording.h"
#include "search/scope.h"
#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/returns/listing.h"
#include "ui/session/inventory.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"
#include "workflows/coverage.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace stakeout::ui {
namespace {

QTreeWidgetItem* addFinding(QTreeWidget& tree, const QString& title, std::int64_t count) {
    auto* item = new QTreeWidgetItem(&tree, {title, count == 0 ? CoverageDialog::tr("None") : countText(count)});
    item->setIcon(0, count == 0 ? widgets::themedIcon("check", widgets::themeColours().good)
                                : widgets::themedIcon("warning", widgets::themeColours().warning));
    item->setExpanded(true);
    return item;
}

QTreeWidgetItem* addDetail(QTreeWidgetItem* parent, const QString& what, const QString& detail) {
    auto* item = new QTreeWidgetItem(parent, {what, detail});
    item->setToolTip(0, plainTip(what));
    item->setToolTip(1, plainTip(detail));
    return item;
}

void addGaps(QTreeWidget& tree, const std::vector<workflows::CameraCoverage>& cameras) {
    std::int64_t gaps = 0;
    std::int64_t undated = 0;
    for (const workflows::CameraCoverage& camera : cameras) {
        gaps += std::ssize(camera.gaps);
        undated += camera.undatedVideos;
    }
    QTreeWidgetItem* gapsItem = addFinding(tree, CoverageDialog::tr("Recording gaps"), gaps);
    QTreeWidgetItem* undatedItem = addFinding(tree, CoverageDialog::tr("Videos with no known start"), undated);
    for (const workflows::CameraCoverage& camera : cameras) {
        if (camera.undatedVideos > 0) {
            addDetail(
                undatedItem, camera.camera,
                CoverageDialog::tr("%1 of %2 videos. A limit of date or time skips them, or goes by an assumed start.")
                    .arg(camera.undatedVideos)
                    .arg(camera.videos));
        }
        if (camera.gaps.empty()) {
            continue;
        }
        QTreeWidgetItem* item = addDetail(gapsItem, camera.camera,
                                          CoverageDialog::tr("Gaps: %1 · %2 recorded")
                                              .arg(countText(std::ssize(camera.gaps)), roughDuration(camera.recorded)));
        for (const workflows::RecordingGap& gap : camera.gaps) {
            addDetail(item, roughDuration(Seconds(gap.from.secsTo(gap.to))),
                      CoverageDialog::tr("%1 to %2").arg(dateTimeText(gap.from), dateTimeText(gap.to)));
        }
        item->setExpanded(gaps <= 10);
    }
}

void addCameraMoves(QTreeWidget& tree, const std::vector<workflows::CameraCoverage>& cameras,
                    const Inventory& inventory) {
    std::int64_t moves = 0;
    for (const workflows::CameraCoverage& camera : cameras) {
        moves += std::ssize(camera.moves);
    }
    // A knock may be over in a few frames.
    const auto lengthText = [](Seconds length) {
        return length < Seconds(10) ? CoverageDialog::tr("%1 s").arg(QLocale().toString(length.count(), 'f', 1))
                                    : roughDuration(length);
    };
    QTreeWidgetItem* movesItem = addFinding(tree, CoverageDialog::tr("Camera moves"), moves);
    for (const workflows::CameraCoverage& camera : cameras) {
        if (camera.moves.empty()) {
            continue;
        }
        QTreeWidgetItem* item = addDetail(movesItem, camera.camera,
                                          CoverageDialog::tr("%1 not searched, while it panned, zoomed or was knocked")
                                              .arg(lengthText(camera.moving)));
        for (const workflows::CameraMove& move : camera.moves) {
            addDetail(item, lengthText(move.length),
                      dotted({inventory.timeOf(move.video, move.frames.first), move.video}));
        }
        item->setExpanded(moves <= 10);
    }
}

void addIgnoredAreas(QTreeWidget& tree, const std::vector<workflows::CameraCoverage>& cameras,
                     const Inventory& inventory) {
    std::vector<Zone> areas = ignoredAreasAmong(inventory.zones);
    std::erase_if(areas, [&](const Zone& area) {
        return std::ranges::count(cameras, area.camera, &workflows::CameraCoverage::camera) == 0;
    });
    QTreeWidgetItem* item = addFinding(tree, CoverageDialog::tr("Ignored areas"), std::ssize(areas));
    item->setExpanded(areas.size() <= 10);
    for (const Zone& area : areas) {
        addDetail(item, area.camera, CoverageDialog::tr("Nothing inside “%1” is searched.").arg(area.name));
    }
}

/// Their gaps and moves no longer matter, so they leave `cameras`.
void takeCamerasWithoutZones(QTreeWidget& tree, std::vector<workflows::CameraCoverage>& cameras,
                             const query::Query& query, const Inventory& inventory) {
    const auto lacked = [&](const workflows::CameraCoverage& camera) {
        return search::zonesLackedBy(camera.camera, query, inventory.zones);
    };
    const auto without = std::ranges::stable_partition(cameras, &QStringList::isEmpty, lacked);
    if (without.empty()) {
        return;
    }
    QTreeWidgetItem* item = addFinding(tree, CoverageDialog::tr("Cameras without the zone"), std::ssize(without));
    item->setExpanded(without.size() <= 10);
    for (const workflows::CameraCoverage& camera : without) {
        addDetail(item, camera.camera,
                  CoverageDialog::tr("%1 not searched, as it has no zone “%2”")
                      .arg(roughDuration(camera.recorded), lacked(camera).front()));
    }
    cameras.erase(without.begin(), without.end());
}

/// Returns their footage.
QStringList addVideosWithoutModel(QTreeWidget& tree, const std::vector<workflows::CameraCoverage>& cameras,
                                  const Inventory& inventory) {
    QStringList names;
    for (const workflows::CameraCoverage& camera : cameras) {
        names += camera.videosWithoutModel;
    }
    QTreeWidgetItem* item = addFinding(tree, CoverageDialog::tr("Videos tracked without a model"), names.size());
    item->setExpanded(names.size() <= 10);
    QStringList footage;
    for (const QString& name : names) {
        addDetail(item, name, CoverageDialog::tr("Only what moves was found, and its class is a guess."));
        footage << inventory.video(name)->path;
    }
    footage.removeAll(QString());
    return footage;
}

} // namespace

CoverageDialog::CoverageDialog(const Inventory& inventory, const Listing& listing, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Coverage"));
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setColumnWidth(0, 270);
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->setStyleSheet("QTreeView::item { padding: 3px; }");
    QTreeWidgetItem* terms = addFinding(*tree, tr("Terms that the archive lacks"), listing.missingTerms.size());
    for (const QString& term : listing.missingTerms) {
        addDetail(terms, term,
                  term == nameOf(kindOf(term)) ? query::undetectedSentence(term)
                                               : tr("The graph asks for it, but nothing in the archive has it."));
    }
    QTreeWidgetItem* files = addFinding(*tree, tr("Files that failed"), std::ssize(inventory.failedFiles));
    for (const archive::FailedFile& file : inventory.failedFiles) {
        addDetail(files, file.path, dotted({file.partlyKept ? tr("Partly searched") : QString(), file.reason}));
    }
    std::vector<workflows::CameraCoverage> cameras =
        workflows::coverageOf(inventory.cameras, inventory.videos, listing.query.scope);
    takeCamerasWithoutZones(*tree, cameras, listing.query, inventory);
    const QStringList footage = addVideosWithoutModel(*tree, cameras, inventory);
    addIgnoredAreas(*tree, cameras, inventory);
    addCameraMoves(*tree, cameras, inventory);
    addGaps(*tree, cameras);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    if (!footage.isEmpty() && !inventory.isReadOnly) {
        connect(buttons->addButton(tr("&Track again…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
                [footage, this] {
                    accept();
                    emit trackingAgainWanted(footage);
                });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const QString searched = tr("%1 searched, of the archive's %2")
                                 .arg(roughDuration(listing.searched), roughDuration(inventory.recorded()));
    setLayout(
        column({wrappedLabel(dotted({searched, titleOf(listing.query.scope)}), "heading"),
                wrappedLabel(tr("An empty answer says nothing about what is listed here."), "muted"), tree, buttons},
               {16, 14, 16, 12}, 8));
    resize(760, 440);
}

} // namespace stakeout::ui
