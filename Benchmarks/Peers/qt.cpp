// Plain Qt 6, whose API takes and gives a drag's data whole.
//
// Usage: qt TITLE source BYTES | qt TITLE target
#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>

extern "C" {
#include "bench.h"
}

class Window : public QLabel {
 public:
  QByteArray bytes;

 protected:
  void paintEvent(QPaintEvent *event) override {
    QLabel::paintEvent(event);
    if (!std::exchange(hasPainted, true)) bench_emit("frame", "ms", 0);
  }

  void mouseMoveEvent(QMouseEvent *) override {
    auto *data = new QMimeData;
    data->setData(BENCH_TYPE, bytes);
    auto *drag = new QDrag(this);
    drag->setMimeData(data);
    bench_emit("offering", "y", 0);
    drag->exec(Qt::CopyAction);
    bench_emit("ended", "y", 0);
  }

  void dragEnterEvent(QDragEnterEvent *event) override { event->acceptProposedAction(); }

  void dragMoveEvent(QDragMoveEvent *event) override {
    bench_emit("hover", "y", event->position().y());
    event->acceptProposedAction();
  }

  void dropEvent(QDropEvent *event) override {
    double start = bench_now();
    QByteArray got = event->mimeData()->data(BENCH_TYPE);
    double time = bench_now() - start;
    bench_done(time, bench_check(got.constData(), got.size(), 0));
    event->acceptProposedAction();
  }

 private:
  bool hasPainted = false;
};

int main(int count, char **words) {
  if (count < 3) return 2;
  QApplication app(count, words);
  bench_start_meter();
  Window window;
  window.bytes.resize(count > 3 ? atol(words[3]) : 0);
  bench_fill(window.bytes.data(), window.bytes.size(), 0);
  window.setAcceptDrops(window.bytes.isEmpty());
  window.setText(words[2]);
  window.setWindowTitle(words[1]);
  window.resize(400, 400);
  window.show();
  return app.exec();
}
