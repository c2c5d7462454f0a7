#include "ui/follow/photograph_intake.h"

#include "perception/track_appearance.h"
#include "ui/common/controls.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/common/wording.h"
#include "ui/follow/follow_model.h"
#include "ui/session/session.h"
#include "widgets/video/photograph_view.h"

#include <QComboBox>
#include <QFileInfo>
#include <QImageReader>

namespace stakeout::ui {
namespace {

constexpr int largestPhotographSide = 1600;
const QStringList pictureSuffixes{"jpg", "jpeg", "png", "bmp"};

QImage readPhotograph(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Error(
            Text::tr("%1 cannot be read as a picture (%2). Save it as JPEG or PNG.").arg(path, reader.errorString()));
    }
    return std::max(image.width(), image.height()) <= largestPhotographSide
               ? image
               : image.scaled(largestPhotographSide, largestPhotographSide, Qt::KeepAspectRatio,
                              Qt::SmoothTransformation);
}

} // namespace

PhotographIntake::PhotographIntake(Session& session, FollowModel& model, QWidget* parent)
    : QObject(parent), m_model(model), m_parent(parent) {
    connect(&m_reading, &Job::failed, &session, &Session::failed);
}

bool PhotographIntake::hasPictureSuffix(const QString& path) {
    return pictureSuffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void PhotographIntake::choose() {
    chooseFile(m_parent, tr("Choose a Photograph"), tr("Pictures (%1)").arg("*." + pictureSuffixes.join(" *.")),
               [this](const QString& path) { take(path); });
}

void PhotographIntake::take(const QString& path) {
    m_reading.start([path](const Progress&) { return readPhotograph(path); },
                    [this](const QImage& photograph) { ask(photograph); });
}

void PhotographIntake::ask(const QImage& photograph) {
    auto* dialog = new FormDialog(m_parent, tr("Follow from a Photograph"),
                                  tr("Drag a box around the person, from head to foot, or around the vehicle. Clothes "
                                     "and build are compared, never faces."));
    auto* view = new widgets::PhotographView(photograph);
    view->setAccessibleName(tr("The photograph"));
    dialog->addWideField(view);
    QComboBox* kinds =
        dialog->addField(tr("&It shows"), comboBox("photographKind", {}, {tr("A person"), tr("A vehicle")}));
    const auto example = [=](Kind kind) {
        const QRect box = view->box();
        return FollowModel::Photograph{
            photograph.copy(box),
            perception::descriptorOfPhotograph(
                photograph, {double(box.x()), double(box.y()), double(box.width()), double(box.height())}, kind)};
    };
    dialog->addChoice(tr("&Follow"), [=, this] {
        const auto kind = Kind(kinds->currentIndex());
        m_model.follow(kind, example(kind));
    });
    if (const Identity& open = m_model.identity(); !open.id.isEmpty()) {
        dialog->addChoice(tr("Add to “%1”").arg(menuText(open.name)),
                          [=, this, kind = open.kind] { m_model.addPhotograph(example(kind)); });
    }
    dialog->open();
}

} // namespace stakeout::ui
