// Plays a trace's draw calls on a real canvas, twice, as a running program would.
async ({ size, background, calls, images }) => {
  const loaded = {};
  for (const [url, source] of Object.entries(images)) {
    loaded[url] = Object.assign(new Image(), { src: source });
    await loaded[url].decode();
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: size[0], height: size[1] });
  const pen = canvas.getContext("2d");
  const outline = (build, lineWidth, strokeStyle, fill) => {
    Object.assign(pen, { lineWidth, strokeStyle });
    pen.beginPath();
    build();
    if (fill != null) {
      pen.fillStyle = fill;
      pen.fill();
    }
    pen.stroke();
  };
  const through = (points) => points.forEach((at, n) => (n ? pen.lineTo(...at) : pen.moveTo(...at)));
  const draw = {
    arc: (at, radius, from, to, ...ink) => outline(() => pen.arc(...at, radius, from, to), ...ink),
    circle: (at, radius, ...ink) => draw.arc(at, radius, 0, 2 * Math.PI, ...ink),
    polyline: (points, ...ink) => outline(() => through(points), ...ink),
    line: (from, to, ...ink) => draw.polyline([from, to], ...ink),
    polygon: (points, ...ink) => outline(() => (through([...points, points[0]]), pen.closePath()), ...ink),
    point: (at, fillStyle) => Object.assign(pen, { fillStyle }).fillRect(...at, 1, 1),
    text: (text, at, px, fillStyle, face) =>
      Object.assign(pen, { fillStyle, font: `${px}px ${face}` }).fillText(text, ...at),
    image(url, [x, y], [w, h], at, [width, height], angle) {
      const image = loaded[url];
      const [left, top] = [x - w / 2, y - h / 2].map(Math.trunc);
      if (left < 0 || top < 0 || left + w > image.width || top + h > image.height) return;
      pen.translate(...at);
      pen.rotate(angle);
      pen.drawImage(image, left, top, w, h, ...[-width / 2, -height / 2].map(Math.trunc), width, height);
      pen.resetTransform();
    },
  };
  for (const _ of [1, 2]) {
    pen.fillStyle = background;
    pen.fillRect(0, 0, ...size);
    for (const [name, ...rest] of calls) draw[name](...rest);
  }
  return canvas.toDataURL();
};
